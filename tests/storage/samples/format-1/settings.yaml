format: 1
speed: brisk
always-ask: true
full-screen: true
window-width: 1600
window-height: 900
