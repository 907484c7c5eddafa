/** The 3D view's script, with three.js in it. Python sends it to a page when it is first needed. */

export { Stage } from "../../solid/stage";
