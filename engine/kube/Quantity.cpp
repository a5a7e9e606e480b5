#include "kube/Quantity.h"

#include "base/Text.h"

#include <cmath>

namespace podwright::kube {

std::optional<double> parseQuantity(const QString &text)
{
    const auto parts =
        match(text, R"(\A([-+]?(?:\d+\.?\d*|\.\d+))(?:([KMGTPE])i|([numkMGTPE])|[eE]([-+]?\d{1,2}))?\z)");
    if (!parts.hasMatch())
        return {};
    const double number = parts.captured(1).toDouble();
    // Kubernetes caps every amount far below this, and no suffix can then make it infinite.
    if (std::abs(number) > 1e100)
        return {};
    if (parts.capturedLength(2) > 0)
        return number * std::pow(1024, QString("KMGTPE").indexOf(parts.captured(2)) + 1);
    const qsizetype exponent = parts.capturedLength(3) > 0 ? 3 * (QString("num kMGTPE").indexOf(parts.captured(3)) - 3)
                                                           : parts.captured(4).toInt();
    // Dividing keeps 100m equal to 0.1.
    return exponent < 0 ? number / std::pow(10, -exponent) : number * std::pow(10, exponent);
}

double quantityOf(const Json &value)
{
    return parseQuantity(value.text()).value_or(0);
}

QString formatQuantity(double amount, const QString &resource)
{
    const auto whole = [](double value) { return qint64(std::clamp(std::ceil(value - 1e-6), -9e18, 9e18)); };
    if (resource.endsWith("cpu")) {
        const qint64 milli = whole(amount * 1000);
        return milli % 1000 == 0 ? QString::number(milli / 1000) : QString::number(milli) + u'm';
    }
    if (!resource.endsWith("memory") && !resource.endsWith("storage"))
        return QString::number(whole(amount));
    const qint64 mebi = whole(amount / mebibyte);
    return mebi > 0 && mebi % 1024 == 0 ? QString::number(mebi / 1024) + "Gi" : QString::number(mebi) + "Mi";
}

} // namespace podwright::kube
