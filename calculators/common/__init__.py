"""What every feature uses: HTML, buttons, the dice tray and the page's context."""
