kind: {quarters: Viertel}
