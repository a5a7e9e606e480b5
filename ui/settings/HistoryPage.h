#pragma once

#include "ui/settings/SectionPage.h"

class QCheckBox;
class QSpinBox;

namespace podwright::ui {

/// For how long runs are kept.
class HistoryPage : public SectionPage
{
    Q_OBJECT

public:
    HistoryPage();

protected:
    void showValues(const Json &values) override;
    Result<Json> appliedTo(const Json &values) const override;

private:
    QCheckBox *m_prunes;
    QSpinBox *m_days;
};

} // namespace podwright::ui
