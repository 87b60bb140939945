# Typed dialogue has no act labels, but its form narrows them down. The first rule that fits a sentence
# gives the acts that it may have. Patterns are matched at the start of the sentence, in lower case.
# `after` says whether the sentence before must be a question.
- {pattern: "(yes|yeah|yep|yup)( please| it is| i do| i am)?\\W*$", after: question, acts: [ny]}
- {pattern: "(no|nope|nah)( thanks| thank you)?\\W*$", after: question, acts: [nn]}
- {pattern: "(thanks|thank you)\\b[^,?]*$", acts: [ft]}
- {pattern: "(i'm |i am )?(so |very )?(sorry|apologi[sz]e)( about| for| to hear|[.!]*$)[^,?]*$", acts: [fa]}
- {pattern: "(hi|hello|hey|good morning)( there)?[.!,]*$", acts: [fp]}
- {pattern: "(bye|goodbye|have a (good|great|nice|wonderful))\\b[^?]*$", acts: [fc]}
- {pattern: "(and |so |ok,? |okay,? )?(what|how) about\\b", acts: [qw, qo, oo_co_cc]}
- {pattern: "(and |so |ok,? |okay,? )?(who|what|which|where|when|why|how)\\b[^,]{6,}\\?$", acts: [qw]}
- pattern: "(who|what|which|where|when|why|how( much| many| long)?)('s| is| are| do| does| did| can| was| will)\\b[^,.!]*$"
  acts: [qw]
- pattern: "(and |so |ok,? |okay,? )?(am|is|are|was|were|do|does|did|have|has|can|could|will|would|shall|should|may)(n't|'t)? .{8,}\\?$"
  acts: [qy]
- pattern: "(am|is|are|was|were|does|did|has|can|could|will|would|shall|should|may|do(?= [iyw])|have(?= [iyw])) (i|you|we|it|there|they|he|she|my|that|this)\\b[^,.!]{4,}$"
  acts: [qy]
- {pattern: ".*\\?$", acts: [qy, qw, qy^d, qw^d, qo, qrr, ^g, br, bh]}
- pattern: "(please,? |just |now |then )?(please|cancel|book|send|find|show|give|tell|make|add|remove|change|put|call|get me|reserve|help|buy|play|search|look for|check|confirm|try|stop|switch|delete|keep|move|pick|set|transfer|update|bring|go ahead|don't (send|cancel|book|call|change|add|put|forget)) (?!is |was |has )\\w"
  acts: [ad]
- {pattern: "(i'll|i will|we'll|we will|i can|let me|let's) \\w", acts: [sd, oo_co_cc, ad, ^h]}
- {pattern: "(i|i'm|i've|i'd|my|we|we're|our)( \\S+){4}", acts: [sd, sv]}
- {pattern: "(i|i'm|i've|i'd|my|we|we're|our|he|she|they|the|it|it's|your|there)( \\S+){2}", acts: [sd, sv, na, ng, "no", arp_nd, aa, ba, h]}
- {pattern: ".*[.!]$", acts: [sd, sv, b, aa, ba, ny, nn, bk, h, fc, fp, na, ng, "no", ad, b^m, ^h, ar, arp_nd, oo_co_cc, aap_am, bd, fa, ft]}
- {pattern: "", acts: [sd, sv, b, aa, ba, ny, nn, bk, h, fc, fp, na, ng, "no", ad, b^m, ^h, ar, arp_nd, oo_co_cc, aap_am, bd, fa, ft, qy, qw, qy^d, qw^d, qo, br, bh]}
