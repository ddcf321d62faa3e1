# Paper, lengths, and the printer's saved settings.
actual_size: Print at 100% ("actual size", not "fit to page")
offset: "{across:+g} mm across and {down:+g} mm down"
scale: "{across:.1%} across and {down:.1%} down"
newer_settings: "{file} was written by a newer printkit. Upgrade, or delete the file."
damaged_settings: "{file} is damaged. Delete it, and run 'printkit calibrate' again."
unknown_paper: Unknown paper '{name:.80}'. {suggestion} A size such as 6x9in or 60x90mm also works.
unknown_page: Unknown page size '{name:.80}'. {suggestion} A size such as 6x9in or 60x90mm also works.
unknown_card_size: Unknown card size '{name:.80}'. {suggestion} A size such as 6x9in or 60x90mm also works.
size_needs_unit: The size '{text}' needs a unit, as in {width}x{height}mm or {width}x{height}in.
size_limits: The size '{text}' must measure from 10 mm to 2000 mm each way.
not_a_length: "'{text}' is not a length. Write a number and a unit (mm, cm, in or pt), such as 3mm."
not_fixed: "'{text}' must be a fixed length here. Use mm, cm, in or pt."
not_path_data: "'{text:.40}' is not SVG path data, such as 'M 50 0 L 100 100 H 0 Z'."
