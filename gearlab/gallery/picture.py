"""The still view of a machine."""

from gearlab.common.markup import html_text
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.still_view import StillView
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.stills import MotionStill, TransmissionStill
from gearlab.gallery.machine import Machine, labels_of, motion_of


class MachineStill(StillView[Machine]):
    """The view of a machine's transmission or motion. As HTML it also has the story and sources."""

    def scene(self, viewport: Viewport) -> Scene:
        return self._subject_view().scene(viewport)

    def html(self) -> str:
        machine = self.subject
        return (
            f"<h4>{html_text(machine.title)}</h4><p>{html_text(machine.story)}</p>"
            f"{self._subject_view().html()}"
            f"<p><small>Sources. {html_text(machine.source)}</small></p>"
        )

    def _subject_view(self) -> TransmissionStill | MotionStill:
        machine = self.subject
        if machine.transmission:
            return TransmissionStill(machine.transmission)
        return MotionStill(motion_of(machine), labels_of(machine))
