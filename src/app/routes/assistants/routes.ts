import { route } from "@react-router/dev/routes";

export const assistantRoutes = {
  standalone: [
    route("apply", "routes/assistants/apply.tsx"),
    route("va", "routes/assistants/va-home.ts"),
    route("admin/applications/:applicationId/cv", "routes/assistants/cv.ts"),
    route("assistant-photos/:photoId", "routes/assistants/photo.ts"),
  ],
  entry: [route("invitation", "routes/assistants/invitation.tsx")],
  admin: [
    route("admin/vas", "routes/assistants/assistants.tsx"),
    route("admin/vas/:vaId", "routes/assistants/assistant.tsx"),
  ],
  va: [
    route("va/dashboard", "routes/assistants/va-dashboard.tsx"),
    route("va/profile", "routes/assistants/va-profile.tsx"),
    route("va/clients", "routes/assistants/va-clients.tsx"),
    route("va/clients/:clientId", "routes/assistants/va-client.tsx"),
  ],
};
