"""The workshop's map editor.

shelf      the pack's maps, and ways to start one    map_draft  one map in a pack's files, and its changes
editor     dragging hexes                            scatter    where a hex would fit well
form       the chosen hex's name, number and so on   sea        where the hexes lie, and how they look
landmarks  choosing its picture                      findings   the list of what is wrong
"""
