#include "agents/diagnosis/Quality.h"

namespace podwright::agents {

namespace {

QualityAssessment assessment(const Messages &gaps, double confidence)
{
    return {gaps.isEmpty(), confidence, gaps, gaps.isEmpty() ? Tr::tr("Go on.") : Tr::tr("Read more, and try again.")};
}

Messages gapsOfSilence(const DiagnosisResult &result)
{
    return result.partial ? result.gaps + Messages{Tr::tr("The inspection ended at its cap, with more to read.")}
                          : result.gaps;
}

} // namespace

QualityAssessment selfValidate(const DiagnosisResult &result)
{
    if (!result.firstAnswers)
        return assessment(gapsOfSilence(result), result.unread.isEmpty() ? 0.9 : 0.7);
    const Finding &first = result.findings.first();
    return assessment(first.gaps, first.confidence * (result.partial ? 0.7 : 1));
}

QualityAssessment checkDiagnosisQuality(const DiagnosisResult &result)
{
    if (!result.firstAnswers)
        return assessment(result.checked.isEmpty() && result.gaps.isEmpty() ? Messages{Tr::tr("Nothing was read.")}
                                                                            : gapsOfSilence(result),
                          0.9);
    const Finding &first = result.findings.first();
    Messages gaps = first.gaps + (result.partial ? gapsOfSilence(result) : Messages());
    if (first.rootCause.name.isEmpty())
        gaps.append(Tr::tr("The first finding blames no object."));
    if (first.evidence.isEmpty())
        gaps.append(Tr::tr("The first finding cites no evidence."));
    if (first.isExplained() && first.remedies.isEmpty() && first.advice.isEmpty())
        gaps.append(Tr::tr("The first finding has neither a remedy nor a next step."));
    return assessment(gaps, first.confidence);
}

} // namespace podwright::agents
