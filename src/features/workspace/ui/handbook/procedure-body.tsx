import { filePath, type SideName } from "../../files/model";
import type { ProcedureContent } from "../../handbook/model";
import { LinkedText } from "../conversation/linked-text";

export function ProcedureBody({ side, content }: { side: SideName; content: ProcedureContent }) {
  const { intro, steps } = content;
  return (
    <>
      {intro && (
        <p className="handbook-intro">
          <LinkedText text={intro} />
        </p>
      )}
      {!intro && steps.length === 0 && <p className="handbook-empty">It has no steps yet.</p>}
      {steps.length > 0 && (
        <ol className="handbook-steps" aria-label="Steps">
          {steps.map(({ id, text, fileIds }, place) => (
            <li key={id}>
              <span className="handbook-number">{place + 1}</span>
              <div>
                <p>
                  <LinkedText text={text} />
                </p>
                {fileIds.map((fileId, index) => {
                  const path = filePath(side, fileId, "preview");
                  const alt = `Screenshot ${index + 1} of step ${place + 1}`;
                  return (
                    <a
                      key={fileId}
                      className="handbook-shot"
                      href={path}
                      target="_blank"
                      rel="noreferrer"
                    >
                      <img src={path} alt={alt} loading="lazy" />
                    </a>
                  );
                })}
              </div>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
