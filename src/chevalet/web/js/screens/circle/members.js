/** The members, who of them is here, and what an organiser can do about one. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { button, confirmed, dialog, toast } from "../../lib/widgets.js";
import { redrawer } from "../../parts/club/live-page.js";
import { LongList } from "../../parts/club/long-list.js";
import { byName, named } from "../../parts/club/rankings.js";
import { faceOf } from "../../parts/people/avatar.js";
import { request } from "../../transport/api.js";
import { challengeButton } from "./challenges.js";
import { inviteButton } from "./invites.js";

const FIRST_SHOWN = 6;

/** Somebody who lost their player comes back under the same name, so `twin` tells such members apart.
 * @typedef {Wire["Member"] & {isYou: boolean, twin: string | null, mayManage: boolean}} Member */

/** In the order in which they joined. @param {Circle} circle @returns {Member[]} */
export function membersOf({ members, you, organiser }) {
  const names = members.map((it) => it.name.toLowerCase());
  return members.map((member, at) => {
    const [oldest, newest] = [names.indexOf(names[at]), names.lastIndexOf(names[at])];
    const age = at === newest ? t("circle.newer") : t("circle.older");
    return { ...member, isYou: member.id === you, twin: oldest === newest ? null : age, mayManage: organiser };
  });
}

/** A member's face and name, and what is known of them. @param {Member} member */
export function portrayal({ face, name, isYou, organiser, here, twin }) {
  const portrait = h("span", "portrait", faceOf(face), here && h("span", "dot here"));
  const presence = isYou ? t("app.you") : here && t("circle.here");
  return [portrait, named(name, presence, organiser && t("circle.organiser"), twin)];
}

/** @param {Member} member @param {() => unknown} action */
function choice(member, action) {
  const attributes = { class: "choice", "data-focus": `member-${member.id}` };
  return button([portrayal(member), icon("next")], action, attributes);
}

/** @param {Circle} circle @param {Member} lost @param {() => Promise<void>} changed */
function chooseSuccessor(circle, lost, changed) {
  /** @param {Member} successor */
  async function attach(successor) {
    const help = t("circle.attach_confirm", { lost: lost.name, successor: successor.name });
    if (!(await confirmed(t("circle.attach_title"), help, t("circle.attach_yes")))) return;
    const path = `/api/circles/${circle.id}/members/${lost.id}/attach`;
    await request("POST", path, { player: successor.id }).finally(changed);
    box.close();
    toast(t("circle.attached", { name: successor.name }));
  }
  /** @param {Member} member */
  const line = (member) =>
    h(
      "li",
      "",
      choice(member, () => attach(member)),
    );
  const list = new LongList({ name: "successors", line, text: (it) => it.name });
  const others = membersOf(circle).filter((it) => it.id !== lost.id && !it.isYou);
  list.show(others.reverse());
  const box = dialog(t("circle.attach"), h("p", "", t("circle.attach_help", { name: lost.name })), list.element);
  box.classList.add("tall");
}

/** @param {() => Circle} latest @param {Member} member @param {() => Promise<void>} changed */
function manage(latest, member, changed) {
  const { name, organiser, isYou } = member;
  const path = `/api/circles/${latest().id}/members/${member.id}`;

  async function changeRole() {
    const help = organiser ? t("circle.demote_help", { name }) : t("circle.promote_help", { name });
    if (!(await confirmed(role, help, t("circle.confirm")))) return;
    await request("PUT", path, { organiser: !organiser }).finally(changed);
    box.close();
  }

  async function remove() {
    if (!(await confirmed(t("lobby.remove_title", { name }), t("circle.remove_help"), t("lobby.remove")))) return;
    await request("DELETE", path).finally(changed);
    box.close();
  }

  async function attach() {
    await changed(); // The new member may have come this very second.
    if (!box.open) return;
    box.close();
    chooseSuccessor(latest(), member, changed);
  }

  const role = organiser ? t("circle.demote") : t("circle.promote");
  const box = dialog(
    t("circle.member"),
    h("div", "member-shown", portrayal(member)),
    button(role, changeRole),
    !isYou && [button(t("circle.attach"), attach), button(t("circle.remove"), remove)],
  );
}

/** @param {Record<string, GameInfo>} known @param {() => Promise<void>} changed @returns {Panel<Circle>} */
export function membersPanel(known, changed) {
  /** @type {Circle} */
  let latest;
  /** @param {Member} member */
  const open = (member) => manage(() => latest, member, changed);
  /** @param {Member} member */
  const line = (member) => {
    const who = member.mayManage ? choice(member, () => open(member)) : portrayal(member);
    return h("li", "", who, !member.isYou && challengeButton(known, () => latest, member));
  };
  const list = new LongList({ name: "members", line, text: (it) => it.name, first: FIRST_SHOWN });
  const [title, tools] = [h("h2", ""), h("div", "actions")];
  const redrawTools = redrawer(tools);
  return {
    element: h("section", "panel", title, list.element, tools),
    show(circle) {
      latest = circle;
      const { id, you, members, organiser } = circle;
      const here = t("circle.count_here", { count: members.filter((it) => it.here).length });
      title.textContent = `${t("circle.members", { count: members.length })} · ${here}`;
      list.show(membersOf(circle).sort((a, b) => Number(b.here) - Number(a.here) || byName(a, b)));
      tools.hidden = !organiser || members.length === 1;
      redrawTools(you, () => inviteButton({ id, you }, { "data-focus": "invite" }));
    },
  };
}
