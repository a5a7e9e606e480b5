#include "kube/api/Pages.h"

#include "base/Parallel.h"
#include "kube/api/PageParser.h"

namespace podwright::kube {

namespace {

constexpr int maxListRestarts = 3;

// The server writes a list's metadata before its items, so the next page can be asked for before this one is parsed.
QString tokenAhead(const QByteArray &page)
{
    const qsizetype items = QByteArrayView(page).first(std::min<qsizetype>(page.size(), 4096)).indexOf(R"(,"items":[)");
    return items < 0 ? QString() : Json::parse(page.left(items) + '}').value_or(Json())["metadata"]["continue"].text();
}

Result<Listing> readOnce(const ResourceType &resource, const PageSource &fetch, const Error &notAList)
{
    Listing listing;
    QSet<QString> tokens;
    // Who wrote which field is a third of these, and is only asked of an object that is read again to be changed.
    const bool fieldOwners = resource.kind != "Pod" && resource.kind != "ReplicaSet";
    for (Result<QByteArray> text = fetch({});;) {
        if (!text)
            return fail(text.error());
        const QString expected = tokenAhead(*text);
        Json page;
        Result<QByteArray> following;
        inParallel(expected.isEmpty() ? 1 : 2, [&](qsizetype job) {
            if (job == 0)
                page = parsePage(std::move(*text), fieldOwners).value_or(Json());
            else
                following = fetch(expected);
        });
        // Anything else would read as an empty list, and so as a healthy one.
        if (!page["kind"].isString() || (!page["kind"].text().endsWith("List") && !page["items"].isArray()))
            return fail(notAList);
        for (const Json &item : page["items"].items())
            listing.objects.emplaceBack(resource.apiVersion, resource.kind, item);
        listing.resourceVersion = page["metadata"]["resourceVersion"].text();
        const QString next = page["metadata"]["continue"].text();
        if (next.isEmpty())
            return listing;
        if (tokens.contains(next))
            return fail(notAList);
        tokens.insert(next);
        text = next == expected ? std::move(following) : fetch(next);
    }
}

} // namespace

Result<Listing> readPages(const ResourceType &resource, const PageSource &fetch, const Error &notAList)
{
    // After a token has expired, only a new start gives a consistent list.
    Result<Listing> listing = readOnce(resource, fetch, notAList);
    for (int restart = 0; restart < maxListRestarts && !listing && listing.error().kind == Error::Kind::Conflict;
         ++restart)
        listing = readOnce(resource, fetch, notAList);
    return listing;
}

} // namespace podwright::kube
