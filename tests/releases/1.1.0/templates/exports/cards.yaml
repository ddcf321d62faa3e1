description: A picture for each different face and back, cut to size unless you ask for a bleed.
dpi: 300
