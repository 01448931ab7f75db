"""Web Push: messages to a phone or a browser, through the push service that the browser chose."""
