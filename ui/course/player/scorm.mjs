// Progress in a learning platform such as Moodle, by SCORM 1.2. It is the student's, on whichever device.

const PAUSE = 1000; // milliseconds between a change and its commit, which is a request to the platform

// The platform's API is on a window around this one, or around the one that opened it.
export function findPlatform() {
  for (const start of [window, window.opener]) {
    try {
      for (let around = start; around; around = around.parent === around ? null : around.parent)
        if (around.API?.LMSInitialize) return around.API;
    } catch {
      // a window of another site
    }
  }
  return null;
}

// A store for `Progress`. The platform keeps 4,096 characters, so slides go by number, and typing is left out.
export function inPlatform(api, lesson) {
  const { slides } = lesson;
  const began = Date.now();
  const set = (name, value) => api.LMSSetValue(`cmi.${name}`, String(value));
  let timer = null;
  api.LMSInitialize("");
  const [version, ...kept] = api.LMSGetValue("cmi.suspend_data").split("|");
  const record = {
    done: {},
    answers: {},
    scores: {},
    seen: {},
    left: { [lesson.name]: api.LMSGetValue("cmi.core.lesson_location") },
  };
  for (const [i, cells] of version === "1" && kept.length === slides.length ? kept.entries() : []) {
    const [done, answer, score, seen] = cells.split(",");
    const { name } = slides[i];
    if (done) record.done[name] = true;
    if (answer) record.answers[name] = answer;
    if (score) record.scores[name] = Number(score);
    for (const variant of seen ?? "") record.seen[`${name}/${variant}`] = true;
  }
  let text = JSON.stringify(record);

  function write(latest) {
    text = latest;
    const { done, answers, scores, seen, left } = JSON.parse(latest);
    const variants = (name) =>
      Object.keys(seen)
        .filter((key) => key.startsWith(`${name}/`))
        .map((key) => key.at(-1));
    const cells = ({ name }) => [
      done[name] ? 1 : "",
      answers[name] ?? "",
      scores[name]?.toFixed(2) ?? "",
      variants(name).join(""),
    ];
    const main = slides.filter((slide) => !slide.deeper);
    const exercises = main.filter((slide) => slide.exercise);
    const studied = (slide) => done[slide.name] || slide.name in scores;
    set("suspend_data", ["1", ...slides.map((slide) => cells(slide).join(",").replace(/,+$/, ""))].join("|"));
    set("core.lesson_location", left[lesson.name]);
    set("core.lesson_status", main.every(studied) ? "completed" : "incomplete");
    set("core.exit", "suspend");
    if (exercises.some(({ name }) => name in scores)) {
      const total = exercises.reduce((sum, { name }) => sum + (scores[name] ?? 0), 0);
      for (const [name, value] of Object.entries({
        min: 0,
        max: 100,
        raw: Math.round((100 * total) / exercises.length),
      }))
        set(`core.score.${name}`, value);
    }
    timer ??= setTimeout(() => {
      timer = null;
      api.LMSCommit("");
    }, PAUSE);
    return true;
  }

  const finish = () => {
    if (timer === false) return;
    clearTimeout(timer);
    timer = false;
    set("core.session_time", new Date(Date.now() - began).toISOString().slice(11, 19));
    api.LMSFinish("");
  };
  // A browser may refuse the platform's request once the page is being hidden, so it is tried just before.
  for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, finish);
  return { read: () => text, write };
}
