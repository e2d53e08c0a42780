"""What every forked bot would otherwise do for itself."""

import pytest

from bot.locales import Languages
from tests.new_deals import supply_a_whole_process
from tests.patience import be_patient
from tests.process.launch import launch

__all__ = ["launch"]

be_patient()
supply_a_whole_process(pytest.MonkeyPatch())
Languages()
