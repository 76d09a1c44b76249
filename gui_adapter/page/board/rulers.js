// The names of the columns and rows, which stay along the top and the left of the view at any zoom.

import { fill, svg } from "../dom.js";
import { columnName } from "./grid.js";

const THICKNESS = 17;
const LABEL_PIXELS = 17;

/** @param {SVGElement} rulers @param {import("./grid.js").Grid} grid @param {import("./camera.js").Sight} sight */
export function drawRulers(rulers, grid, { corner, size, scale }) {
  const every = Math.ceil(LABEL_PIXELS / scale);
  const starts = corner.map((at) => Math.max(0, (-1 - at) * scale));
  const lengths = size.map((length, axis) => length - 2 * starts[axis]);
  const labels = [0, 1].flatMap((axis) =>
    Array.from({ length: grid.side }, (_, at) => at).flatMap((at) => {
      const along = (at + 0.5 - corner[axis]) * scale;
      const line = grid.wrap(at + grid.origin[axis]);
      if (line % every || along < starts[axis] + THICKNESS || along > size[axis]) return [];
      const across = starts[1 - axis] + THICKNESS / 2;
      return [
        axis ? svg("text", { x: across, y: along }, line + 1) : svg("text", { x: along, y: across }, columnName(line)),
      ];
    }),
  );
  const d = `M${starts}h${lengths[0]}v${THICKNESS}H${starts[0] + THICKNESS}V${starts[1] + lengths[1]}H${starts[0]}Z`;
  fill(rulers, svg("path", { d }), ...labels);
}
