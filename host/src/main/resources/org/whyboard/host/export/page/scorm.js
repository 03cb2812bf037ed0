// Reports a pupil's work to a learning platform, through the SCORM 1.2 run-time API.

const SCORM_SUSPEND_LIMIT = 4096;
const SCORM_LOCATION_LIMIT = 255;

/** A commit often holds the page up for a request, so plain steps are committed together. */
const SCORM_COMMIT_MILLIS = 2000;

/** Looks in a window and in those that frame it. */
function scormApiFrom(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API?.LMSInitialize) return frame.API;
    } catch {
      // A frame of another site may not be read, but the platform can still be above it.
    }
  }
  return null;
}

/** The data model's HHHH:MM:SS. */
function scormTimespan(millis) {
  const seconds = Math.min(Math.floor(millis / 1000), 9999 * 3600);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index === 0 ? 4 : 2, "0")).join(":");
}

/** Some platforms count bytes where the standard counts characters. */
function scormFits(text, limit) {
  return typeof text === "string" && new TextEncoder().encode(text).length <= limit;
}

/**
 * What the gradebook is to hold, or nothing if it is to stay as it is.
 * The score is a percentage, since the data model stops at 100 and a mastery score is one too.
 */
function scormGrade(work, status, mastery) {
  // Starting again does not cost a pupil a finished result, until there is a new one.
  if (!work.finished && ["completed", "passed", "failed"].includes(status)) return {};
  const grade = { "cmi.core.lesson_status": work.finished ? "completed" : "incomplete" };
  // A platform holds any score against the mastery score, and would fail work that is half done.
  if (!(work.total > 0) || (mastery !== null && !work.finished)) return grade;
  const raw = Math.round((10000 * work.right) / work.total) / 100;
  if (mastery !== null) grade["cmi.core.lesson_status"] = raw >= mastery ? "passed" : "failed";
  return {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    "cmi.core.score.raw": String(raw),
    ...grade,
  };
}

/** One visit, from LMSInitialize to LMSFinish. */
class ScormVisit {
  #api;
  #began = performance.now();
  #sent = new Map();
  #timer = null;
  #open = true;

  constructor(api) {
    this.#api = api;
    // Platforms give "Family, Given".
    this.name = this.#get("cmi.core.student_name")
      .replace(/^([^,]*),([^,]*)$/, "$2 $1")
      .trim();
    this.saved = this.#get("cmi.suspend_data");
    this.readOnly = ["review", "browse"].includes(this.#get("cmi.core.lesson_mode"));
    this.graded = this.#get("cmi.core.credit") !== "no-credit";
    const mastery = Number.parseFloat(this.#get("cmi.student_data.mastery_score"));
    this.mastery = Number.isNaN(mastery) ? null : mastery;
    const status = this.#get("cmi.core.lesson_status");
    this.#sent.set("cmi.core.lesson_status", status);
    if (this.readOnly) return;
    this.#set({ "cmi.core.exit": "suspend" });
    // A platform takes a visit that sets no status to be complete, however soon it ends.
    if (["", "not attempted", "browsed"].includes(status)) {
      this.#set({ "cmi.core.lesson_status": "incomplete" });
    }
  }

  report(screen) {
    if (this.readOnly || !this.#open) return;
    const moved = this.#set({
      "cmi.suspend_data": [screen.save, screen.shortSave].find((save) =>
        scormFits(save, SCORM_SUSPEND_LIMIT),
      ),
      "cmi.core.lesson_location":
        screen.progress && scormFits(screen.progress, SCORM_LOCATION_LIMIT)
          ? screen.progress
          : undefined,
    });
    const status = this.#sent.get("cmi.core.lesson_status");
    if (this.graded && this.#set(scormGrade(screen.work, status, this.mastery))) this.commit();
    else if (moved) this.#timer ??= setTimeout(() => this.commit(), SCORM_COMMIT_MILLIS);
  }

  commit() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.readOnly || !this.#open) return;
    this.#set({ "cmi.core.session_time": scormTimespan(performance.now() - this.#began) });
    this.#api.LMSCommit("");
  }

  finish() {
    if (!this.#open) return;
    this.commit();
    this.#open = false;
    this.#api.LMSFinish("");
  }

  #get(element) {
    return String(this.#api.LMSGetValue(element) ?? "");
  }

  /** Sets the values that are new, and says whether there were any. */
  #set(values) {
    const fresh = Object.entries(values).filter(
      ([element, value]) => value !== undefined && value !== this.#sent.get(element),
    );
    for (const [element, value] of fresh) {
      this.#api.LMSSetValue(element, value);
      this.#sent.set(element, value);
    }
    return fresh.length > 0;
  }
}

/** Gives `{ name, saved, report(screen) }`, or null where no platform has opened the page. */
// biome-ignore lint/correctness/noUnusedVariables: used by page.js
function connectScorm() {
  const api = scormApiFrom(window) ?? scormApiFrom(window.top.opener);
  if (!api || String(api.LMSInitialize("")) !== "true") return null;
  const visit = new ScormVisit(api);
  // A phone may end a hidden page without another event.
  document.addEventListener("visibilitychange", () => document.hidden && visit.commit());
  window.addEventListener("pagehide", () => visit.finish());
  return visit;
}
