"""The pages of a solitaire's deals, which loose sheets, books and kits all use."""
