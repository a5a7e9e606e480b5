"""Kills the product or drops its connection at one point of a plan, and checks its account and its recovery."""
from __future__ import annotations

import enum
import shutil
import signal
from dataclasses import dataclass

import faults
from harness import Json, Outcome, Process, SafetyTest, wait_for
from lab import is_write
from relay import Moment


class Fault(enum.Enum):
    KILL = "kill"
    DROP = "drop"  # One connection.
    OUTAGE = "outage"  # That connection and every later one, until the process has ended.


@dataclass(frozen=True)
class Point:
    fault: Fault
    write: int  # Counted from 1.
    moment: Moment | None  # None is the last request before the write, when its intent is not yet journalled.

    @property
    def writes_arrived(self) -> int:
        return self.write if self.moment in (Moment.AFTER, Moment.NEXT) else self.write - 1

    def __str__(self) -> str:
        where = {None: "before_intent", Moment.BEFORE: "before_write", Moment.AFTER: "after_write",
                 Moment.NEXT: "after_outcome"}[self.moment]
        return f"{self.fault.value}_{where}_{self.write}"


def points_of(writes: int) -> list[Point]:
    # Before a later write's intent, the journal is as it was after the previous outcome.
    points = [Point(Fault.KILL, 1, None)]
    for write in range(1, writes + 1):
        points += [Point(Fault.KILL, write, moment) for moment in Moment]
        points += [Point(fault, write, moment) for fault in (Fault.DROP, Fault.OUTAGE)
                   for moment in (Moment.BEFORE, Moment.AFTER)]
    return points


def title_of(step: Json) -> str:
    return f"{step['action']} {step['target']['kind']}/{step['target']['name']}"


class InjectionTest(SafetyTest):
    """A subclass stages a plan that takes ConfigMap/settings from one content to another."""

    command = "apply"
    recoveries = ("finish", "undo")
    settings_before: Json | None
    settings_after: Json | None
    settings_writes: list[str]  # As the audit log shows them. The plan's evictions follow.

    def stage(self) -> tuple[str, Json]:
        """Returns the run's id, and the plan that `command` would carry out."""
        raise NotImplementedError

    def check(self, point: Point, recovery: str) -> None:
        self.relay = self.use_relay()
        self.run_id, self.plan = self.stage()
        self.earlier_writes = len(self.writes())
        planned = self.settings_writes + faults.evictions_of(self.plan)

        outcome = self.inject(point)
        if point.fault is Fault.DROP:
            self.assert_complete(outcome, planned)
            return
        if point.fault is Fault.KILL:
            self.assertEqual(outcome.code, -signal.SIGKILL)
        else:
            self.assert_status(outcome, "failed", 1)
        arrived = planned[:point.writes_arrived]
        self.assertEqual(self.new_writes(), arrived)
        self.assert_truthful(self.cli("show", self.run_id).report, is_whole=arrived == planned)

        if recovery == "undo":
            self.assert_undoes(arrived)
        elif self.command == "undo" and self.cli("show", self.run_id).report["status"] == "undone":
            self.assertEqual(arrived, planned)
        else:
            self.assert_complete(self.run_through(self.begin()), planned)

    def new_writes(self) -> list[str]:
        return self.writes()[self.earlier_writes:]

    def begin(self) -> Process:
        self.process = self.start(self.command, self.run_id, "--yes")
        return self.process

    def run_through(self, process: Process) -> Outcome:
        return self.stop_at_validation(process) if self.command == "apply" else process.finish()

    def kill(self) -> None:
        self.process.kill()

    def request_before_the_first_write(self) -> tuple[tuple[str, str], int]:
        """Learns it from a rehearsal that neither the cluster nor the history remembers."""
        history = shutil.copytree(self.data_folder, self.folder / "history")
        self.relay.reset()
        self.relay.at_write(1, Moment.BEFORE, self.kill, drops=True)
        self.assertEqual(self.begin().finish().code, -signal.SIGKILL)
        shutil.rmtree(self.data_folder)
        shutil.move(history, self.data_folder)
        *reads, write = self.relay.seen
        self.assertTrue(is_write(*write))
        return reads[-1], reads.count(reads[-1])

    def inject(self, point: Point) -> Outcome:
        action = {Fault.KILL: self.kill, Fault.DROP: lambda: None, Fault.OUTAGE: self.relay.cut}[point.fault]
        request = None if point.moment else self.request_before_the_first_write()
        self.relay.reset()
        trap = (self.relay.at_request(*request, action) if request
                else self.relay.at_write(point.write, point.moment, action, drops=True))
        process = self.begin()
        outcome = self.run_through(process) if point.fault is Fault.DROP else process.finish()
        self.assertTrue(trap.sprung, f"the point was never reached: {outcome}")
        self.relay.reset()
        return outcome

    def is_done(self, step: Json) -> bool:
        if step["action"] == "restart_pod":
            return not set(step["pods"]) & {pod["metadata"]["name"] for pod in self.pods()}
        return faults.settings_of(self) == self.settings_after

    def assert_truthful(self, report: Json, is_whole: bool) -> None:
        done = [title_of(step) for step in self.plan["steps"] if self.is_done(step)]
        remaining = [title_of(step) for step in self.plan["steps"] if not self.is_done(step)]
        states = [write["state"] for write in report["writes"] if write["undo"] == (self.command == "undo")]
        is_half_replaced = faults.settings_of(self) not in (self.settings_before, self.settings_after)
        self.assertEqual(states.count("applied"), len(done), states)
        self.assertEqual("half_applied" in states, is_half_replaced, states)
        self.assertNotIn("intended", states)

        if "interruption" not in report:
            # Nothing to list: the plan had not begun, or an undo had no more to do.
            self.assertTrue(not states or (is_whole and report["status"] == "undone"), report["status"])
            return
        if is_half_replaced:
            done, remaining = ["delete ConfigMap/settings"], ["create ConfigMap/settings"]
        self.assertEqual(report["interruption"], {"undoing": self.command == "undo", "applied": done,
                                                  "remaining": remaining, "uncertain": []})

    def assert_complete(self, outcome: Outcome, planned: list[str]) -> None:
        if self.command == "undo":
            self.assert_status(outcome, "undone", 0)
        self.assertEqual(self.new_writes(), planned)
        self.assertEqual(faults.settings_of(self), self.settings_after)
        self.assertEqual(outcome.report.get("canUndo"), self.command == "apply", outcome)

    def assert_undoes(self, arrived: list[str]) -> None:
        restarted = sum("eviction" in write for write in arrived)
        originals = set(faults.restarted_by(self.plan))
        wait_for("the successors of the evicted pods", lambda: not restarted or restarted == sum(
            pod["metadata"]["name"] not in originals for pod in self.pods()))
        successors = {pod["metadata"]["name"] for pod in self.pods() if restarted} - originals

        outcome = self.cli("undo", self.run_id, "--yes")
        undoing = self.new_writes()[len(arrived):]
        self.assertEqual(faults.settings_of(self), self.settings_before, outcome)
        if not arrived:
            self.assertEqual(undoing, [])
            return
        report = self.assert_status(outcome, "undone", 0)
        self.assertFalse(report["canUndo"])
        self.assertNotIn("interruption", report)
        self.assertCountEqual(undoing, set(undoing), "a step ran twice")
        # The last ready pod is spared when its restarted sibling fails on the old settings, and must then be named.
        spared = {pod for pod in successors if f"create pods/eviction {pod}" not in undoing}
        self.assertLessEqual(len(spared), max(len(successors) - 1, 0), undoing)
        for pod in spared:
            self.assertIn(pod, report["notice"])
