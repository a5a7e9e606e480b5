#pragma once

#include "ui/widgets/Banner.h"

#include <QPointer>

namespace podwright::ui {

class IncidentPage;

/// Calls the user to an incident that wants them while another page is in front.
class CallBanner : public Banner
{
    Q_OBJECT

public:
    CallBanner();

    void call(IncidentPage *page);
    /// For when that page has come in front, or is dropped.
    void withdraw(const IncidentPage *page);

signals:
    void answered(podwright::ui::IncidentPage *page);

private:
    QPointer<IncidentPage> m_page;
};

} // namespace podwright::ui
