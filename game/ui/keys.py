"""Keys that people treat as the same key become one, before anything else sees them."""

import sys

import pygame

_REPEAT_AFTER, _REPEAT_EVERY = 400, 35
"""Milliseconds."""
_NON_LATIN = range(0x370, sys.maxunicode + 1)
_KEYPAD = {
    pygame.K_KP_0: pygame.K_INSERT,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_CTRL, _SHIFT, _ALT, _COMMAND = pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_ALT, pygame.KMOD_GUI
_CHORDS = {
    (pygame.K_z, _CTRL | _SHIFT): pygame.K_y,
    (pygame.K_INSERT, _CTRL): pygame.K_c,
    (pygame.K_INSERT, _SHIFT): pygame.K_v,
    (pygame.K_DELETE, _SHIFT): pygame.K_x,
}
"""Each is Ctrl with that letter."""
_LINE_ENDS = {pygame.K_LEFT: pygame.K_HOME, pygame.K_RIGHT: pygame.K_END}
_EDITING = {pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_DELETE}
_REPEATING = {*_EDITING, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_TAB}


class Keys:
    """A held key repeats only if it moves or deletes: a held Enter must not answer the next question."""

    def __init__(self) -> None:
        pygame.key.set_repeat(_REPEAT_AFTER, _REPEAT_EVERY)
        self._held: set[int] = set()

    def read(self, event: pygame.Event) -> pygame.Event | None:
        """The event as scenes should see it, if they should."""
        scancode = getattr(event, "scancode", 0)
        match event.type:
            case pygame.KEYDOWN:
                key, mod = _usual(event.key, getattr(event, "mod", 0), scancode)
                if scancode and scancode in self._held and key not in _REPEATING:
                    return None
                self._held.add(scancode)
                return pygame.Event(pygame.KEYDOWN, key=key, mod=mod)
            case pygame.KEYUP:
                self._held.discard(scancode)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return event


def _usual(key: int, held: int, scancode: int) -> tuple[int, int]:
    """The key, with no modifiers but Ctrl and Shift."""
    is_mac = sys.platform == "darwin"
    if (key in _NON_LATIN or key == pygame.K_UNKNOWN) and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        key = pygame.K_a + scancode - pygame.KSCAN_A
    elif key == pygame.K_KP_ENTER:
        key = pygame.K_RETURN
    elif not (held & pygame.KMOD_NUM or is_mac):  # a Mac has no Num Lock, and always types digits
        key = _KEYPAD.get(key, key)
    mod = _SHIFT if held & _SHIFT else 0
    if is_mac and held & _COMMAND and key in _LINE_ENDS:
        return _LINE_ENDS[key], mod
    if held & _ALT:  # Windows reports AltGr, which types letters, as Ctrl with Alt
        mod |= _CTRL if is_mac and key in _EDITING else 0
    elif held & (_CTRL | _COMMAND):
        mod |= _CTRL
    return (_CHORDS[key, mod], _CTRL) if (key, mod) in _CHORDS else (key, mod)
