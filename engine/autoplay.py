"""Now in `engine.building.autoplay`."""

from engine.building.autoplay import all_home as all_home
from engine.building.autoplay import all_home_is_safe as all_home_is_safe
from engine.building.autoplay import autoplay as autoplay
from engine.building.autoplay import is_safe as is_safe
