"""The still views of a train, a motion and a transmission."""

from gearlab.common.markup import html_paragraphs, html_text, scrollable
from gearlab.common.tables import html_table
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.still_view import StillView, html_image
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.picture import Projection
from gearlab.drawing.speed_table import html_speeds
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion
from gearlab.model.speeds.roles import NO_LABELS, MachineLabels
from gearlab.model.train import Train
from gearlab.model.transmission.transmission import Transmission, table_of


class TrainStill(StillView[Train]):
    """The still view of a train, in which only the driver has a direction."""

    def scene(self, viewport: Viewport) -> Scene:
        scene, note = train_picture(self.subject, viewport=viewport)
        return with_caption(scene, note, viewport=viewport)


class MotionStill(StillView[Motion]):
    """The still view of a motion, with its message. As HTML it also has a table of speeds."""

    def __init__(
        self,
        subject: Motion,
        labels: MachineLabels = NO_LABELS,
        projection: Projection | None = None,
    ) -> None:
        super().__init__(subject)
        self._train_view = TrainView.of(subject, labels)
        self._projection = projection

    def scene(self, viewport: Viewport) -> Scene:
        return self._scene_with(viewport, self.subject.message)

    def html(self) -> str:
        side_by_side = "display:flex;flex-wrap:wrap;align-items:center;gap:8px 6px"
        table = scrollable(html_speeds(self.subject))
        return (
            f'<div style="{side_by_side}">{html_image(self._scene_with)}{table}</div>'
            f"<p>{html_text(self.subject.message)}</p>"
        )

    def _scene_with(self, viewport: Viewport, *paragraphs: str) -> Scene:
        scene, note = train_picture(
            self._train_view, viewport=viewport, projection=self._projection
        )
        return with_caption(scene, note, *paragraphs, viewport=viewport)


class TransmissionStill(StillView[Transmission]):
    """The still view of a transmission with nothing engaged. As HTML it also has the shift table."""

    def scene(self, viewport: Viewport) -> Scene:
        scene, note = train_picture(TrainView.at_rest(self.subject), viewport=viewport)
        return with_caption(scene, note, viewport=viewport)

    def html(self) -> str:
        rows, summary = table_of(self.subject)
        table = scrollable(html_table(*rows)) if rows else ""
        return f"{html_image(self.scene)}{table}{html_paragraphs(summary)}"
