"""The table's cloth, gold and paper, as a style sheet."""

STYLE = """
:root { color-scheme: dark; --ink: #1d1726; --paper: #f7efdd; --mist: #cfc8e0; --gold: #ffc94d;
  --edge: #5a4c7c; --tone: #e0a82e }
.before { --tone: #8f7fd0 }
* { box-sizing: border-box; min-width: 0 }
body { margin: 0; color: #fff; font: 15px/1.4 "Fira Sans", system-ui, sans-serif; overflow-wrap: anywhere;
  background: #2a1c45 linear-gradient(#46306e, #2a1c45 900px) no-repeat; print-color-adjust: exact }
main { max-width: 1120px; margin: auto; padding: 28px 20px 48px }
h1, h2, h3, .tiles b { font-family: "Fira Sans Condensed", "Arial Narrow", system-ui, sans-serif;
  font-weight: 800; line-height: 1.1; margin: 0 }
h1 { font-size: clamp(30px, 6vw, 52px) }
h2 { font-size: 27px; margin: 32px 0 10px }
h3 { font-size: 20px; color: var(--gold); margin-bottom: 10px }
header { display: flex; gap: 24px; align-items: center; margin-bottom: 22px }
header img { width: clamp(84px, 18vw, 160px); aspect-ratio: 1; object-fit: cover; object-position: 50% 65%;
  flex: none; border: 3px solid var(--paper); border-radius: 14px; box-shadow: 0 6px 18px #05030aa0 }
header p { margin: 4px 0; color: var(--mist) }
header .over { color: var(--gold); font-size: 13px; font-weight: 600; letter-spacing: .08em;
  text-transform: uppercase }
.key { margin-right: 16px; display: inline-block }
.key::before { content: ""; display: inline-block; width: 12px; height: 12px; margin-right: 6px;
  border-radius: 3px; background: var(--tone) }
.note { color: var(--mist); margin: 0 0 14px; max-width: 92ch }
.warning { background: #ff6b5e; color: var(--ink); font-weight: 700; padding: 10px 18px; border-radius: 12px }
.panel, .paper { border-radius: 14px; padding: 16px 20px; margin-bottom: 16px; break-inside: avoid }
.panel { background: #150f22d8; border: 1px solid var(--edge) }
.paper { background: var(--paper); color: var(--ink); box-shadow: 0 4px 14px #05030a80; font-size: 16px }
.paper h3 { color: #46306e; font-size: 23px }
.paper ul { margin: 0; padding-left: 20px }
.paper li + li { margin-top: 5px }
.tiles, .pair { display: grid; gap: 0 16px; grid-template-columns: 1fr 1fr }
.tiles { grid-template-columns: repeat(4, 1fr); color: var(--mist) }
.tiles b { display: block; font-size: clamp(18px, 2.6vw, 30px); color: #fff }
.flow { columns: 2; gap: 16px }
.row { display: grid; grid-template-columns: 11.5em 1fr; gap: 0 12px; align-items: center; padding: 4px 0 }
.row + .row { border-top: 1px solid #ffffff12 }
.name { display: flex; gap: 8px; align-items: center; line-height: 1.15 }
.name img { width: 30px; height: 30px; flex: none; padding: 1px; border-radius: 7px; background: #6f5ba3 }
.flag { flex: none; width: 18px; border-radius: 50%; background: #ff6b5e; color: var(--ink); font-size: 13px;
  line-height: 18px; text-align: center }
.line { display: grid; grid-template-columns: 1fr 4.2em; gap: 0 10px; align-items: center;
  font-size: 14px; font-variant-numeric: tabular-nums }
.measure { display: grid; grid-template-columns: 1fr 4em; align-items: center; white-space: nowrap }
.measure b, .number, small { text-align: right; white-space: nowrap }
small, .head { color: var(--mist); font-size: 12px }
.none { text-align: center; padding-right: 4.2em }
.cards .row { grid-template-columns: 16.5em 1fr; font-size: 15px }
.cards .line { grid-template-columns: 1fr 56px 50px 1fr; gap: 0 18px }
.drawn .line { grid-template-columns: 1fr 56px 50px 1fr 1fr }
.head .line { font-size: 13px; line-height: 1.15; align-items: end }
.head .line > :is(:nth-child(2), :nth-child(3)) { text-align: right }
svg { display: block; width: 100%; overflow: visible }
.track { fill: #ffffff12 }
.fill { fill: var(--tone) }
.mark { stroke: var(--mist); stroke-dasharray: 3 2 }
.whisker { stroke: #fff; stroke-width: 2; stroke-linecap: round }
.span { stroke: var(--tone); stroke-width: 3; stroke-linecap: round; opacity: .65 }
.grid { stroke: #ffffff24 }
.histogram { width: calc(100% - 36px); margin-left: 36px }
text { fill: var(--mist); font-size: 12px; text-anchor: middle }
.level { text-anchor: end }
.averages { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: 6px 40px }
.averages div { display: flex; gap: 12px; justify-content: space-between; border-bottom: 1px solid #ffffff12 }
.averages b { flex: none }
@media (max-width: 900px) {
  .flow { columns: 1 }
  .pair, .cards .row { grid-template-columns: 1fr }
}
@media (max-width: 600px) {
  main { padding: 16px 10px }
  header { gap: 14px }
  .panel, .paper { padding: 12px; margin-bottom: 10px }
  .tiles { grid-template-columns: 1fr 1fr; gap: 0 10px }
  .wins .row { grid-template-columns: 1fr }
  .cards .line { grid-template-columns: 1fr 38px 1fr; gap: 0 8px; font-size: 12px }
  .drawn .line { grid-template-columns: 1fr 38px 1fr 1fr }
  .cards .line > :nth-child(2) { display: none }
  .cards .measure { grid-template-columns: 1fr; padding-bottom: 2px }
  .cards .measure b, .cards .head .line > *, .number { text-align: center }
  .none { padding: 0 }
}
"""
