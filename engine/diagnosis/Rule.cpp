#include "diagnosis/Rule.h"

namespace podwright::diagnosis {

namespace {

std::vector<RuleList> &ruleLists()
{
    static std::vector<RuleList> lists;
    return lists;
}

} // namespace

bool registerRules(RuleList list) noexcept
{
    ruleLists().push_back(list);
    return true;
}

const QList<Rule> &allRules()
{
    static const QList<Rule> rules = [] {
        QList<Rule> all;
        for (const RuleList list : ruleLists())
            all += list();
        std::ranges::sort(all, {}, &Rule::id);
        return all;
    }();
    return rules;
}

const QList<Examination> &allExaminations()
{
    static const QList<Examination> examinations = [] {
        QList<Examination> distinct;
        for (const Rule &rule : allRules()) {
            for (const Examination &examination : rule.examinations) {
                if (!anyOf(distinct, [&](const Examination &known) { return known.look == examination.look; }))
                    distinct.append(examination);
            }
        }
        return distinct;
    }();
    return examinations;
}

} // namespace podwright::diagnosis
