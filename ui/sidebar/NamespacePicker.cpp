#include "ui/sidebar/NamespacePicker.h"

#include "ui/widgets/Theme.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QStandardItemModel>

namespace podwright::ui {

NamespacePicker::NamespacePicker()
{
    setEditable(true);
    identify(this, "namespace", tr("Namespace"));
    setInsertPolicy(NoInsert);
    setCompleter(nullptr); // It would complete a name that begins like a listed one, or like a remark.
    lineEdit()->setPlaceholderText(tr("The context’s own"));
    connect(this, &QComboBox::activated, this, &NamespacePicker::noteChoice);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &NamespacePicker::noteChoice);
}

void NamespacePicker::noteChoice()
{
    if (std::exchange(m_settled, chosen()) != chosen())
        emit chosenAnew();
}

void NamespacePicker::setTarget(const Target &target, const std::optional<QString> &ns)
{
    m_target = target;
    forget();
    offer({}, ns == QString() ? tr("All namespaces") : ns.value_or(QString()));
    m_settled = chosen();
}

void NamespacePicker::list()
{
    m_asked = true;
    m_lister.start([target = m_target](const std::stop_token &stop) { return Engine().namespaces(target, stop); },
                   [this](const Result<QStringList> &names) { showListing(names); });
}

void NamespacePicker::forget()
{
    m_asked = false;
    m_lister.abandon();
}

void NamespacePicker::showPopup()
{
    if (!m_asked)
        list();
    QComboBox::showPopup();
}

void NamespacePicker::showListing(const Result<QStringList> &names)
{
    const bool forbidden = !names && names.error().kind == Error::Kind::Forbidden;
    const QString remark = forbidden ? tr("You may not list namespaces. Type a name.")
                                     : tr("The namespaces could not be listed. Type a name.");
    offer(names.value_or(QStringList()), currentText(), names ? QString() : remark);
    if (view()->isVisible())
        QComboBox::showPopup(); // For its new size.
    m_asked = names || forbidden;
}

void NamespacePicker::offer(const QStringList &names, const QString &text, const QString &remark)
{
    clear();
    addItem(tr("All namespaces"));
    addItems(names);
    if (!remark.isEmpty()) {
        addItem(remark);
        static_cast<QStandardItemModel *>(model())->item(count() - 1)->setEnabled(false);
    }
    view()->setMinimumWidth(fontMetrics().horizontalAdvance(remark) + 30);
    setToolTip(remark);
    setAccessibleDescription(QString(accessibleName() + u'\n' + remark).trimmed());
    setCurrentIndex(findText(text));
    setEditText(text);
}

std::optional<QString> NamespacePicker::chosen() const
{
    const QString text = currentText().trimmed();
    if (text.isEmpty())
        return std::nullopt;
    return text == itemText(0) ? QString() : text;
}

} // namespace podwright::ui
