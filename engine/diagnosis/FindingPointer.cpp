#include "diagnosis/FindingPointer.h"

#include "base/Text.h"

namespace podwright::diagnosis {

namespace {

QRegularExpressionMatch partsOfPointer(const QString &symptom)
{
    return match(symptom.trimmed(), R"(\A(?:([a-z0-9-]+)/)?([A-Z]\w*)/(\S+) #([a-z][a-z0-9-]*)(?: (\S.*))?\z)");
}

} // namespace

QString pointerTo(const Finding &finding, const QString &ns, bool withField)
{
    const ObjectRef &root = finding.rootCause;
    QString pointer = root.toString() + " #" + finding.rule;
    if (!root.ns.isEmpty() && root.ns != ns)
        pointer.prepend(root.ns + u'/');
    if (withField && !finding.field.isEmpty())
        pointer += u' ' + finding.field;
    return pointer;
}

bool isPointer(const QString &symptom)
{
    return partsOfPointer(symptom).hasMatch();
}

std::optional<Diagnosis> diagnosePointer(const Snapshot &snapshot, const DiagnosisRequest &request,
                                         const std::stop_token &stop)
{
    const QRegularExpressionMatch parts = partsOfPointer(request.symptom);
    if (!parts.hasMatch())
        return {};
    const QString ns = parts.captured(1).isEmpty() ? request.ns : parts.captured(1);
    const auto isMeant = [&, kind = parts.captured(2), name = parts.captured(3)](const ObjectRef &ref) {
        return ref.name == name && ref.kind == kind && (ref.ns == ns || ref.ns.isEmpty() || ns.isEmpty());
    };
    const auto fit = [&](const Finding &finding) {
        const bool isRoot = isMeant(finding.rootCause);
        return std::tuple(finding.isProblem() && (isRoot || anyOf(finding.affected, isMeant)), isRoot,
                          finding.rule == parts.captured(4), finding.field == parts.captured(5));
    };
    DiagnosisRequest plain = request;
    plain.symptom.clear();
    Diagnosis result = diagnose(snapshot, plain, stop);
    const auto best = std::ranges::max_element(result.findings, {}, fit);
    result.firstAnswers = best != result.findings.end() && std::get<0>(fit(*best));
    if (result.firstAnswers) {
        best->relevance = 100;
        std::rotate(result.findings.begin(), best, best + 1);
    }
    return result;
}

} // namespace podwright::diagnosis
