import { useState } from "react";
import { zoneName } from "~/platform/time/format";
import { ExternalLink } from "~/ui/external-link";
import { Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { ChallengeBadges } from "./badges";
import type { Client } from "./loaded-client";
import { ClientDialog } from "./record/client-form";
import { SourceFacts } from "./source-facts";

export function ClientDetails({ client }: { client: Client }) {
  const [isEditing, setEditing] = useState(false);
  return (
    <Panel aria-label="Details">
      <PanelHeader title="Contact Information">
        <button type="button" className="link p-1" onClick={() => setEditing(true)}>
          Edit<span className="sr-only"> her details</span>
        </button>
      </PanelHeader>
      <Facts>
        <Fact label="Email">
          {[client.email, ...client.otherEmails].filter(Boolean).join("\n")}
        </Fact>
        <Fact label="Phone">{client.phoneDisplay}</Fact>
        <Fact label="Website">
          {client.websiteUrl && <ExternalLink href={client.websiteUrl} />}
        </Fact>
        {client.timeZone && <Fact label="Time Zone">{zoneName(client.timeZone, new Date())}</Fact>}
      </Facts>
      <PanelHeader title="Business Details" />
      <Facts>
        <Fact label="Monthly Revenue">{client.monthlyRevenue}</Fact>
        <Fact label="Hours Needed">{client.hoursNeeded}</Fact>
        {/* It is the sum of her payments, and the product records none yet. */}
        <Fact label="Lifetime Value">{null}</Fact>
      </Facts>
      {client.primaryChallenges.length > 0 && (
        <>
          <PanelHeader title="Primary Challenges" />
          <PanelBody>
            <ChallengeBadges challenges={client.primaryChallenges} />
          </PanelBody>
        </>
      )}
      {client.attribution && (
        <>
          <PanelHeader title="First Touch" />
          <Facts>
            <SourceFacts {...client} />
          </Facts>
        </>
      )}
      {isEditing && <ClientDialog client={client} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
