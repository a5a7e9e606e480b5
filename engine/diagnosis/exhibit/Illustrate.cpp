#include "diagnosis/exhibit/Illustrate.h"

#include "diagnosis/exhibit/Chain.h"
#include "diagnosis/exhibit/Excerpts.h"

namespace podwright::diagnosis {

namespace {

Exhibit exhibitOf(const Finding &finding, const Snapshot &snapshot, const Redactor &redactor)
{
    const Scene scene(snapshot);
    // A model may name objects that the snapshot lacks, and may be wrong about how they are related.
    Exhibit exhibit{.chain = finding.model.isEmpty() ? traceChain(snapshot, finding) : QList<ChainCard>()};
    for (int i = 0; i < maxExcerpts && i < finding.evidence.size(); ++i) {
        if (std::optional<Excerpt> excerpt = excerptAt(scene, finding.evidence[i], redactor)) {
            excerpt->evidence = i;
            exhibit.excerpts.append(*excerpt);
        }
    }
    return exhibit;
}

} // namespace

QList<Finding> illustrated(QList<Finding> findings, const Snapshot &snapshot, const Redactor &redactor)
{
    for (qsizetype i = 0; i < findings.size(); ++i) {
        if (!findings[i].model.isEmpty() || (i == 0 && findings[i].isProblem()))
            findings[i].exhibit = exhibitOf(findings[i], snapshot, redactor);
    }
    return findings;
}

} // namespace podwright::diagnosis
