"""The jobs of a simulation.

The quick contenders share one job. Searches follow one at a time, the one for the best tree last,
so that a visitor always has a worker left for the quick ones.
"""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

import streamlit as st

from solverlib import api
from solverlib.analysis.results import Contender, Result
from solverlib.api import shipped
from solverlib.dashboard.fields import Flag
from solverlib.dashboard.jobs import leave_job, run_job
from solverlib.dashboard.limits import MAX_PAIRS, Limit
from solverlib.dashboard.session import for_this_visit
from solverlib.dashboard.simulate.contenders import Entry
from solverlib.dashboard.simulate.options import Options
from solverlib.dashboard.simulate.scope import Scope
from solverlib.dashboard.text import literal
from solverlib.errors import NoSolutionError
from solverlib.progress import Progress

# The API answers this from the shipped tree, where there is one.
_YARDSTICK = Entry("lookahead", Contender("lookahead", label="lookahead"), searches=True)
_UNASKED_SEARCH_PAIRS = 15 * 10**7
_SEEK_BEST = Flag("seek-best")


@dataclass
class Simulation:
    """Runs the jobs of one rerun, and gives up those that the visitor no longer wants."""

    scope: Scope
    options: Options
    is_searching: bool = False

    def play(self, entries: Sequence[Entry]) -> list[Result]:
        """The results so far, in the order of the entries. Draws the progress of the others."""
        quick = [entry for entry in entries if not entry.searches]
        searches = sorted((e for e in entries if e.searches), key=_is_exhaustive)
        self._keep_only({"quick", "best"} | {entry.text for entry in searches})
        results = (quick and self._run(quick, "quick", "Playing every answer")) or []
        for place, entry in enumerate(searches):
            found = self._run([entry], entry.text, "Searching")
            if found is None:
                self.is_searching = True
                if waiting := [each.label for each in searches[place + 1 :]]:
                    st.caption(literal(f"Waiting for that search: {', '.join(waiting)}."))
                self._keep_only({"quick"} | {each.text for each in searches[: place + 1]})
                break
            results = [*results, *found]
        by_label = {result.label: result for result in results}
        return [by_label[entry.label] for entry in entries if entry.label in by_label]

    def yardstick(self, results: Sequence[Result]) -> Result | None:
        """The shipped tree, or else that of `lookahead`, unless a contender is that or better."""
        usual = _YARDSTICK.label if self.options.width is None else None
        known = next((each for each in results if each.opener_proven or each.label == usual), None)
        if known or self.options.secrets or not self._may_search():
            leave_job(_slot("best"))
            return None if self.options.secrets else known
        plain = replace(self, options=Options())
        found = plain._run([_YARDSTICK], "best", "Seeking the best tree", wait=0.2)
        return found[0] if found else None

    def _may_search(self) -> bool:
        if self.is_searching:
            return False
        sizes = self.scope.sizes(searches=True)
        if any(size > limit.value for limit, size in sizes.items()):
            st.caption("This list is too large for this server to search it for the best tree.")
            return False
        is_shipped = "tree" in shipped.index().get(self.scope.game.key, {})
        if is_shipped or sizes[MAX_PAIRS] <= _UNASKED_SEARCH_PAIRS:
            return True
        return _SEEK_BEST.toggle("Seek the best tree, to see each contender's gap (takes minutes)")

    def _run(
        self, entries: Sequence[Entry], name: str, label: str, wait: float = 0.7
    ) -> list[Result] | None:
        games, options = self.scope.games, self.options

        def work(progress: Progress) -> list[Result] | str:
            try:
                results = api.simulate(
                    games,
                    [entry.contender for entry in entries],
                    secrets=options.secrets.lexicon if options.secrets else None,
                    width=options.width,
                    seed=options.seed,
                    progress=progress,
                )
            except NoSolutionError as proof:
                # That there is no tree is a finding, and as well worth keeping as a tree.
                return str(proof)
            return results

        outcome = run_job(
            ("simulate", self.scope.key, tuple(each.text for each in entries), options.key),
            work,
            label,
            slot=_slot(name),
            sizes=self._sizes(entries),
            command=self._command(entries),
            wait=wait,
        )
        if isinstance(outcome, str):
            st.warning(literal(f"{entries[0].label}: {outcome}"), icon=":material/search_off:")
            return []
        return outcome

    def _sizes(self, entries: Sequence[Entry]) -> dict[Limit, float]:
        sizes = self.scope.sizes(searches=entries[0].searches)
        if secrets := self.options.secrets:
            counts = secrets.lexicon.counts
            pairs = [counts.get(g.words.length, 0) * len(g.guesses) for g in self.scope.games]
            sizes[MAX_PAIRS] = max(sizes[MAX_PAIRS], sum(pairs))
        return sizes

    def _command(self, entries: Sequence[Entry]) -> str:
        """A line for each opener, since the command takes only one."""
        by_opener: dict[str | None, list[str]] = {}
        for strategy, opener, _ in (entry.contender for entry in entries):
            if isinstance(strategy, str):
                by_opener.setdefault(opener, []).extend(["--strategy", strategy])
        start = self.scope.command("simulate", *self.options.arguments())
        return "\n".join(
            f"{start} {shlex.join(names + (['--opener', opener] if opener else []))}"
            for opener, names in by_opener.items()
        )

    def _keep_only(self, names: set[str]) -> None:
        held: set[str] = for_this_visit("simulation jobs", set)
        for name in held - names:
            leave_job(_slot(name))
        held.clear()
        held.update(names)


def _slot(name: str) -> str:
    return f"simulate:{name}"


def _is_exhaustive(entry: Entry) -> bool:
    return entry.contender.strategy == "optimal"
