"""Sistema libre: any other game, with a sheet that the GM builds."""
