#include "ui/toolbar/PolicyBadges.h"

#include "ui/widgets/Badge.h"

#include <QBoxLayout>

namespace podwright::ui {

PolicyBadges::PolicyBadges(QString settingsFile)
    : m_settingsFile(std::move(settingsFile))
    , m_readOnly(new Badge(Badge::Style::Pill, Mark::Info, tr("Read-only")))
    , m_protected(new Badge(Badge::Style::Pill, Mark::Warning, tr("Protected")))
{
    m_readOnly->setObjectName("readOnlyBadge");
    m_readOnly->setToolTip(tr("Nothing but reads is sent to this context."));
    m_protected->setObjectName("protectedBadge");
    m_protected->setToolTip(tr("Every approval on this context needs its name typed."));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_readOnly);
    row->addWidget(m_protected);
    showPolicy({});
}

void PolicyBadges::showContext(const QString &context)
{
    if (std::exchange(m_context, context) != context)
        showPolicy({});
    m_reader.start([file = m_settingsFile](const std::stop_token & /*stop*/) { return UserSettings::load(file); },
                   [this](const Result<UserSettings> &settings) {
                       if (!settings) {
                           emit readingFailed(settings.error());
                           return;
                       }
                       showPolicy(settings->policy(m_context));
                       emit settingsRead(*settings);
                   });
}

void PolicyBadges::showPolicy(const Policy &policy)
{
    m_readOnly->setVisible(policy.readOnly);
    m_protected->setVisible(policy.isProtected);
    setVisible(policy.readOnly || policy.isProtected);
}

} // namespace podwright::ui
