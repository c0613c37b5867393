"""The timer's five intents as an ovos-workshop skill in a process of its own.

It does less than the Rust skill: it reads only whole minutes and no time of day, and nothing rings.
The argument is a folder that holds `locale/`.
"""

import sys
import time
from collections import defaultdict

from ovos_bus_client import Message, MessageBusClient
from ovos_bus_client.session import SessionManager
from ovos_utils import wait_for_exit_signal
from ovos_workshop.decorators import intent_handler
from ovos_workshop.skills import OVOSSkill

TIMERS: dict[str, dict[str, float]] = defaultdict(dict)


def timers(message: Message) -> dict[str, float]:
    return TIMERS[SessionManager.get(message).session_id]


class Timer(OVOSSkill):
    @intent_handler("start_timer.intent")
    def start_timer(self, message: Message) -> None:
        duration = message.data.get("duration") or self.get_response("how_long")
        timers(message)[message.data.get("name", duration)] = time.monotonic() + 60 * int(duration.split()[0])
        self.speak_dialog("timer_started", {"duration": duration})

    @intent_handler("list_timers.intent")
    def list_timers(self, message: Message) -> None:
        name = message.data.get("name")
        found = {label: due for label, due in timers(message).items() if name in (None, label)}
        for label, due in found.items():
            self.speak_dialog("time_left", {"timer": label, "remaining": round(due - time.monotonic())})
        if not found:
            self.speak_dialog("no_such_timer" if name else "no_timers", {"name": name})

    @intent_handler("cancel_timer.intent")
    def cancel_timer(self, message: Message) -> None:
        timers(message).clear()
        self.speak_dialog("timer_cancelled")

    @intent_handler("set_alarm.intent")
    def set_alarm(self, message: Message) -> None:
        self.speak_dialog("alarm_set", {"time": message.data["time"]})

    @intent_handler("cancel_alarms.intent")
    def cancel_alarms(self, message: Message) -> None:
        self.speak_dialog("alarms_cancelled")


bus = MessageBusClient()
bus.run_in_thread()
bus.connected_event.wait()
skill = Timer(bus=bus, skill_id="peer.python", resources_dir=sys.argv[1])
wait_for_exit_signal()
