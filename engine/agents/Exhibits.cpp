#include "agents/Exhibits.h"

#include "diagnosis/exhibit/Excerpts.h"
#include "diagnosis/exhibit/Illustrate.h"

namespace podwright::agents {

namespace {

diagnosis::Place placeCitedByRules(const diagnosis::Evidence &quoted, const QList<Finding> &findings)
{
    for (const Finding &finding : findings) {
        for (const diagnosis::Evidence &cited : finding.evidence) {
            if (cited.source == quoted.source && cited.text.simplified().contains(quoted.text))
                return cited.place;
        }
    }
    return {};
}

std::optional<diagnosis::Excerpt> excerptOfReading(Workspace &workspace, const diagnosis::Evidence &quoted)
{
    for (const tools::Reading &reading : workspace.reader().readings().all()) {
        if (reading.source != quoted.source)
            continue;
        // Again, as more secrets may be known by now.
        if (auto excerpt = diagnosis::excerptOfText(workspace.redactor.text(reading.text), quoted.text))
            return excerpt;
    }
    return {};
}

} // namespace

Finding withQuotationsShown(Workspace &workspace, Finding finding, const QList<Finding> &findings)
{
    for (diagnosis::Evidence &evidence : finding.evidence) {
        if (evidence.place.kind == diagnosis::Place::Kind::None)
            evidence.place = placeCitedByRules(evidence, findings);
    }
    finding = diagnosis::illustrated({finding}, workspace.inspector().snapshot(), workspace.redactor).first();
    for (int i = 0; finding.exhibit && i < diagnosis::maxExcerpts && i < finding.evidence.size(); ++i) {
        const bool isPlaced = finding.evidence[i].place.kind != diagnosis::Place::Kind::None;
        if (auto excerpt = isPlaced ? std::nullopt : excerptOfReading(workspace, finding.evidence[i])) {
            excerpt->evidence = i;
            finding.exhibit->excerpts.append(*excerpt);
        }
    }
    return finding;
}

} // namespace podwright::agents
