export default function SiteSettingsRoute() {
  return null;
}
