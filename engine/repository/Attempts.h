#pragma once

#include "repository/Recipe.h"

namespace podwright::repository {

// The edits that recipes share.

/// Sets the field in one document. None when that cannot be done.
QList<Attempt> setting(const Checkout &checkout, const Document &document, const FieldPath &path, const Json &value);
/// Sets the field in each manifest or patch of the object that these files have.
QList<Attempt> settingInManifests(const Checkout &checkout, const QStringList &files, const Object &rendered,
                                  const FieldChange &change);
/// Swaps the old text, or the part of it that changes, at one place where these files have it.
QList<Attempt> swappingText(const Checkout &checkout, const QStringList &files, const Object &rendered,
                            const FieldChange &change);

/// Without the hash that a generator has put after it.
QString stemOf(const Object &object);
bool namesEnvironment(const QString &path);
/// Positive when a path names one of the hints or their environment, and negative when it names another environment.
int fitOfPath(const QString &path, const QStringList &hints);

/// The owner's own manifest, if the repository has just one that can be it.
std::optional<Document> declarationOf(const Checkout &checkout, const Object &owner);
/// Of an Argo CD application: the place of the source that makes its objects.
FieldPath mainSourceOf(const Json &application);

} // namespace podwright::repository
