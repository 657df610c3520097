import { ExternalLink } from "~/ui/external-link";
import { Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { ChallengeBadges } from "./badges";
import type { Client } from "./loaded-client";

export function ClientDetails({ client }: { client: Client }) {
  return (
    <Panel aria-label="Details">
      <PanelHeader title="Contact Information" />
      <Facts>
        <Fact label="Email">{client.email}</Fact>
        <Fact label="Phone">{client.phoneDisplay}</Fact>
        <Fact label="Website">
          {client.websiteUrl && <ExternalLink href={client.websiteUrl} />}
        </Fact>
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
    </Panel>
  );
}
