#pragma once

#include "podwright/Watching.h"
#include "ui/widgets/PageText.h"

namespace podwright::ui {

/// An object's figures in a line, and links to the objects that it has to do with.
class ObjectSummary : public PageText
{
    Q_OBJECT

public:
    ObjectSummary();

    void showDetails(const ObjectDetails &details);
    /// Of the live problem that it is part of. Empty for none.
    void showProblem(const QString &summary);

protected:
    void compose() override;

private:
    QString m_problem;
    QStringList m_facts;
    QList<ObjectRef> m_related;
};

} // namespace podwright::ui
