#pragma once

#include "base/Json.h"

namespace podwright::kube {

/// As Json::parse(), and several times faster on a page of a list: a part whose text has occurred before, as most of
/// each pod's has, is neither parsed nor stored again. Keeps its buffers from page to page; for one thread at a time.
class PageParser
{
public:
    /// Without `fieldOwners`, each `fieldsV1` is left out.
    explicit PageParser(bool fieldOwners = true);
    ~PageParser();
    Q_DISABLE_COPY_MOVE(PageParser)

    Result<Json> parse(const QByteArray &text);

private:
    class Reader;
    std::unique_ptr<Reader> m_reader;
};

} // namespace podwright::kube
