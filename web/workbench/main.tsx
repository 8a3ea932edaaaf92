import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepFocus } from "./focus";
import { connect } from "./program";
import { Editor } from "./screens/editor";
import { Puzzles } from "./screens/puzzles";
import { Start } from "./screens/start";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/screens.css";
import "./styles/pages.css";

/** The screen is in the address, so that a reload or the Back button comes to the right one. */
function Workbench() {
  const [place, setPlace] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setPlace(location.hash)), []);
  const values = new URLSearchParams(place.slice(1));
  const job = values.get("job");
  if (job) {
    return <Editor key={job} name={job} />;
  }
  return values.has("puzzles") ? <Puzzles /> : <Start />;
}

// A file that is dropped beside its target would otherwise take the page's place.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

keepFocus();
await connect();
render(<Workbench />, document.body);
