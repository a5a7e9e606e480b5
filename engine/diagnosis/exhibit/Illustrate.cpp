#include "diagnosis/exhibit/Illustrate.h"

#include "diagnosis/exhibit/Chain.h"
#include "diagnosis/exhibit/Excerpts.h"
#include "diagnosis/overview/Details.h"

namespace podwright::diagnosis {

namespace {

// A pod is soon replaced, and its workload has the logs and the events of all replicas.
ObjectRef homeOfEvidence(const Scene &scene, const Place &place)
{
    const Json subject = place.kind == Place::Kind::Event ? Event(scene.peek(place.object)).subject() : Json();
    const ObjectRef object =
        subject ? ObjectRef{subject["kind"].text(), subject["namespace"].text(), subject["name"].text()} : place.object;
    const Workload *workload = workloadBehind(scene, object);
    return workload ? workload->ref() : object;
}

Exhibit exhibitOf(const Finding &finding, const Snapshot &snapshot, const Redactor &redactor)
{
    const Scene scene(snapshot);
    // A model may name objects that the snapshot lacks, and may be wrong about how they are related.
    Exhibit exhibit{.chain = finding.model.isEmpty() ? traceChain(snapshot, finding) : QList<ChainCard>()};
    for (int i = 0; i < maxExcerpts && i < finding.evidence.size(); ++i) {
        if (std::optional<Excerpt> excerpt = excerptAt(scene, finding.evidence[i], redactor)) {
            excerpt->evidence = i;
            excerpt->object = homeOfEvidence(scene, finding.evidence[i].place);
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
