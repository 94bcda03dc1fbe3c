// For serve --edit: the token that allows writing, which comes in the address that btdoc prints.
// It is kept in local storage, which every tab of this port shares and no other port can read.

/**
 * A token starts as its server's generations do, so one from an earlier run is known without asking.
 * @param {string | null} token
 */
function isCurrentToken(token) {
  return !!token && token.split("-")[0] === pageRoot.dataset.generation?.split("-")[0];
}

/** @returns {string | null} */
const editToken = () => stored("localStorage", "token");

function takeTokenFromAddress() {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null) return;
  if (isCurrentToken(token)) stored("localStorage", "token", token);
  replaceAddress(pageOf(location.href) + location.hash);
}

takeTokenFromAddress();

// The address was opened in another tab.
addEventListener("storage", ({ key }) => {
  if (key !== "btdoc:token") return;
  reloadIsDue = true;
  reloadIfDue();
});
