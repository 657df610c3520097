/** Picks the first free time that the picker shows, and gives back its label. */
export async function pickFirstTime(page) {
  const time = page
    .getByRole("group", { name: "Time", exact: true })
    .getByRole("button", { name: /[AP]M/ })
    .first();
  await time.click();
  return time.innerText();
}

export async function fillName(page, firstName = "Nora", email = "nora@example.com") {
  await page.getByLabel("First name").fill(firstName);
  await page.getByLabel("Last name").fill("Quill");
  await page.getByLabel("Email").fill(email);
}

/** Books through the published API, as another visitor would. */
export async function bookByApi(url, form = {}) {
  const response = await fetch(`${url}/api/v1/bookings`, {
    method: "POST",
    headers: { "content-type": "application/json", connection: "close" },
    body: JSON.stringify({
      firstName: "Omar",
      lastName: "Reyes",
      email: "omar@example.com",
      timeZone: "UTC",
      ...form,
    }),
  });
  if (response.status !== 201) throw new Error(await response.text());
  return response.json();
}
