import { CircleCheck } from "lucide-react";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { TextAreaField } from "~/ui/site/fields";
import type { Documents } from "../../content/originals";
import { BOOKING_PATH, pages } from "../../pages";
import { HeroPicture, HeroText } from "../pieces/hero";
import { ButtonLink } from "../pieces/pieces";
import { MESSAGE_MAX_LENGTH } from "../../leads/model";
import { kept, OtherProblem, type Refusal, SenderFields } from "./sender-fields";

function MessageForm({ refusal }: { refusal?: Refusal }) {
  return (
    <form className="card form-card" method="post" action={pages.contact.path}>
      <h2 className="minor">Send a message</h2>
      <OtherProblem refusal={refusal} />
      <div className="fields">
        <SenderFields refusal={refusal} />
        <TextAreaField
          label="Message"
          wide
          required
          rows={7}
          hint={`Up to ${MESSAGE_MAX_LENGTH.toLocaleString("en-US")} characters`}
          {...kept("message", refusal)}
        />
      </div>
      <button className="btn">Send message</button>
      <small>
        We use your details to reply, and add you to no mailing list.{" "}
        <a href={pages.privacy.path}>Privacy</a>
      </small>
    </form>
  );
}

type ContactPageProps = { content: Documents["contact"]; isSent: boolean; refusal?: Refusal };

export function ContactPage({ content, isSent, refusal }: ContactPageProps) {
  const { hero, otherWays, afterSending } = content;
  const { contactEmail } = useAgency();
  return (
    <section className="opening">
      <div className="wrap contact">
        <div>
          <HeroText hero={hero} />
        </div>
        {isSent && !refusal ? (
          <div className="card form-card done" role="status">
            <CircleCheck />
            <h2 className="minor">{afterSending.name}</h2>
            <p>{afterSending.text}</p>
            <ButtonLink />
          </div>
        ) : (
          <MessageForm refusal={refusal} />
        )}
        <div className="other-ways">
          <ul>
            <li>
              <b>{otherWays.call.name}</b>
              <p>
                {otherWays.call.text} <a href={BOOKING_PATH}>Book a free call</a>
              </p>
            </li>
            <li>
              <b>{otherWays.help.name}</b>
              <p>
                {otherWays.help.text} <a href={pages.help.path}>Visit our Help Center</a>
              </p>
            </li>
            {contactEmail && (
              <li>
                <b>Prefer email?</b>
                <p>
                  <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
                </p>
              </li>
            )}
          </ul>
          <div className="art">
            <HeroPicture page="contact" hero={hero} />
          </div>
        </div>
      </div>
    </section>
  );
}
