"""Now in `engine.building.choices`."""

from engine.building.choices import choices as choices
