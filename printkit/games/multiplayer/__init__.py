"""The games for several players, Mendicot and GlobalCafe: their rules and their computer players."""
