package io.fabricwatch.topology.store;

import io.fabricwatch.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One revision of a master. It is never changed. */
@Entity
@Table(name = "revision")
public class RevisionRow extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public Long id;

    public String fabric;
    public int revision;
    public String digest;

    @Enumerated(EnumType.STRING)
    public Origin.Source source;

    public String description;
    public @Nullable String comment;
    public String sha256;
    public String author;

    @Column(name = "created_at")
    public Instant createdAt;

    /** The given revision, or for null the one in force. */
    public static RevisionRow of(FabricRow fabric, @Nullable Integer revision) {
        Integer wanted = revision != null ? revision : fabric.masterRevision;
        if (wanted == null) {
            throw Problem.notFound(fabric.name + " has no master yet; upload one or promote the current graph");
        }
        return RevisionRow.<RevisionRow>find("fabric = ?1 and revision = ?2", fabric.name, wanted)
                .firstResultOptional()
                .orElseThrow(() -> Problem.notFound(fabric.name + " has no master revision " + wanted));
    }

    /** The newest revisions before the given one. */
    public static List<RevisionRow> before(String fabric, int revision, int most) {
        return RevisionRow.<RevisionRow>find("fabric = ?1 and revision < ?2 order by revision desc", fabric, revision)
                .range(0, most - 1)
                .list();
    }
}
