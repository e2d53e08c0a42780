"""What every forked bot would otherwise do for itself."""

from bot.locales import Languages
from tests.patience import be_patient
from tests.process.launch import launch

__all__ = ["launch"]

be_patient()
Languages()
