"""The sheet that a GM builds for a campaign, the ones that the site ships, and their files."""
