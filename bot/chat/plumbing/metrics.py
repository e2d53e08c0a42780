"""What a host can watch."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.workers.pool import Pool

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)


class Metrics:
    def __init__(self, coaches: Pool) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.reply_seconds = Histogram(
            "bisley_reply_seconds",
            "From receiving an interaction to having answered it.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.loop_delay_seconds = Histogram(
            "bisley_event_loop_delay_seconds",
            "How late a timer fires.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.errors = Counter("bisley_errors", "Faults, by kind.", ["kind"], registry=registry)
        for kind in ("database", "reply", "timeout", "upload", "unexpected"):
            self.errors.labels(kind)
        queue = Gauge("bisley_solver_queue", "Questions waiting for a worker.", registry=registry)
        queue.set_function(lambda: coaches.waiting)
